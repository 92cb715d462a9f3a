//! Internal: a sort for lists that are short or seldom sorted. The standard sort is compiled again
//! for each use, at 2 KB of the page's first load; these uses share one copy.

use std::cmp::Ordering;

/// Stable, like [`slice::sort`].
pub fn sort<T: Ord + Clone>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

/// Stable, like [`slice::sort_by_key`].
pub fn sort_by_key<T: Clone, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |one, other| key(one).cmp(&key(other)));
}

fn sort_by<T: Clone>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.is_sorted_by(|one, next| compare(one, next).is_le()) {
        return;
    }
    let before = items.to_vec();
    let order = sorted_indexes(items.len(), &|one, other| compare(&before[one], &before[other]));
    for (item, index) in items.iter_mut().zip(order) {
        item.clone_from(&before[index]);
    }
}

#[inline(never)]
fn sorted_indexes(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indexes: Vec<_> = (0..count).collect();
    indexes.sort_by(|&one, &other| compare(one, other));
    indexes
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_keys_keep_their_order() {
        let mut words = ["pear", "fig", "plum", "apple", "yam"];
        super::sort_by_key(&mut words, |word| word.len());
        assert_eq!(words, ["fig", "yam", "pear", "plum", "apple"]);
    }
}
