//! Small helpers for the numbers that stand for rooms, terminals and distances.

/// The distance to what cannot be reached: longer than any route, and safe to add to itself.
pub const FAR: u32 = 1 << 29;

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
