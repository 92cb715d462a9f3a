//! Flat adjacency lists, and the breadth-first search over them.

/// No room, terminal or position.
pub const NONE: u32 = u32::MAX;
/// The distance to what cannot be reached: longer than any route, and safe to add to itself.
pub const FAR: u32 = 1 << 29;

/// Many lists in one allocation. Its methods have many callers, and inlined they bloat the page.
#[derive(PartialEq, Eq, Clone)]
pub struct Lists<T = u32> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Lists<T> {
    #[inline(never)]
    pub fn new() -> Self {
        Self { starts: vec![0], items: vec![] }
    }

    /// Adds an item to the list that is being built.
    pub fn add(&mut self, item: T) {
        self.items.push(item);
    }

    /// Ends the list that is being built.
    #[inline(never)]
    pub fn close(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.close();
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The lists and their items together: the work of one pass over them.
    pub fn size(&self) -> usize {
        self.starts.len() + self.items.len()
    }

    pub fn of(&self, list: u32) -> &[T] {
        &self[list as usize]
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        self.starts.windows(2).map(|ends| &self.items[ends[0] as usize..ends[1] as usize])
    }
}

impl<T: Copy + Default> Lists<T> {
    /// Deals the items out to `count` new lists. `deal` is given an item and its list, and names
    /// the new list and what to put there.
    pub fn regroup(&self, count: usize, deal: impl Fn(u32, T) -> (u32, T)) -> Self {
        let mut starts = vec![0; count + 2];
        for &item in &self.items {
            starts[deal(0, item).0 as usize + 2] += 1;
        }
        for list in 2..starts.len() {
            starts[list] += starts[list - 1];
        }
        let mut items = vec![T::default(); self.items.len()];
        for (list, old) in self.iter().enumerate() {
            for &item in old {
                let (new, item) = deal(list as u32, item);
                let free = &mut starts[new as usize + 1];
                items[*free as usize] = item;
                *free += 1;
            }
        }
        starts.pop();
        Self { starts, items }
    }
}

impl Lists {
    /// For each number below `count`, the lists that hold it, in ascending order.
    pub fn inverted(&self, count: usize) -> Self {
        self.regroup(count, |list, item| (item, list))
    }
}

impl<T> std::ops::Index<usize> for Lists<T> {
    type Output = [T];

    fn index(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}

/// The numbers below `count` that pass a test.
#[inline(never)]
pub fn numbers_where(count: usize, test: &dyn Fn(u32) -> bool) -> Vec<u32> {
    (0..count as u32).filter(|&number| test(number)).collect()
}

/// Sorts by a key, and then by the item. Every sort of the solver comes here, because each
/// instance of the library's sort adds kilobytes to the page.
#[inline(never)]
pub fn sort_by_key(items: &mut [u32], key: &dyn Fn(u32) -> u32) {
    let mut keyed: Vec<u64> =
        items.iter().map(|&item| u64::from(key(item)) << 32 | u64::from(item)).collect();
    keyed.sort_unstable();
    for (item, keyed) in items.iter_mut().zip(keyed) {
        *item = keyed as u32;
    }
}

/// The items by ascending rank.
pub fn in_order<T>(items: Vec<T>, ranks: &[u32]) -> Vec<T> {
    let mut order = numbers_where(items.len(), &|_| true);
    sort_by_key(&mut order, &|item| ranks[item as usize]);
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|item| items[item as usize].take()).collect()
}

/// A breadth-first search that can be run again at the cost of what it visits.
pub struct Flood {
    /// The rooms that the last run reached, nearest first.
    pub reached: Vec<u32>,
    pub distance: Vec<u32>,
    came_from: Vec<u32>,
    /// What the last run cost.
    pub ticks: usize,
}

impl Flood {
    #[inline(never)]
    pub fn new(rooms: usize) -> Self {
        Self { reached: vec![], distance: vec![FAR; rooms], came_from: vec![NONE; rooms], ticks: 0 }
    }

    pub fn everywhere(doors: &Lists, from: u32) -> Self {
        let mut flood = Self::new(doors.len());
        flood.nearest(doors, from, &|_| false);
        flood
    }

    /// The nearest room that is a goal. Doors are tried in their order.
    pub fn nearest(
        &mut self,
        doors: &Lists,
        from: u32,
        is_goal: &dyn Fn(u32) -> bool,
    ) -> Option<u32> {
        for room in self.reached.drain(..) {
            self.distance[room as usize] = FAR;
        }
        self.reached.push(from);
        self.distance[from as usize] = 0;
        self.ticks = 20;
        let mut head = 0;
        while let Some(&room) = self.reached.get(head) {
            if is_goal(room) {
                return Some(room);
            }
            head += 1;
            self.ticks += 10 + 3 * doors.of(room).len();
            for &next in doors.of(room) {
                if self.distance[next as usize] == FAR {
                    self.distance[next as usize] = self.distance[room as usize] + 1;
                    self.came_from[next as usize] = room;
                    self.reached.push(next);
                }
            }
        }
        None
    }

    pub fn reaches(&self, room: usize) -> bool {
        self.distance[room] != FAR
    }

    /// Appends the rooms entered on the way to `room`.
    pub fn extend_walk(&self, walk: &mut Vec<u32>, mut room: u32) {
        let before = walk.len();
        while self.distance[room as usize] > 0 {
            walk.push(room);
            room = self.came_from[room as usize];
        }
        walk[before..].reverse();
    }
}
