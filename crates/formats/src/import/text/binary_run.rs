//! Runs such as `0, 1, 1, `, which is what large matrices are made of. Reading them as fields or
//! words takes ten times as long.

use mazewright_core::limits::GRID_SIDE;

/// The cells of the run that the text begins with, and the bytes that they take. Each is a 0 or a
/// 1, followed by the same gap. The run's last few cells are left for the caller's usual way.
pub(crate) fn binary_run(text: &str, is_gap: &dyn Fn(&[u8]) -> bool) -> (String, usize) {
    let bytes = text.as_bytes();
    let stride = (2..=4).find(|&at| matches!(bytes.get(at), Some(b'0' | b'1')));
    let Some(stride) = stride.filter(|&stride| is_gap(&bytes[1..stride])) else {
        return (String::new(), 0);
    };
    // Four cells are checked at once. The mask leaves out the bit that tells 0 from 1.
    let (mut pattern, mut mask) = ([0; 16], [0; 16]);
    for at in 0..4 * stride {
        let within = at % stride;
        (pattern[at], mask[at]) = if within == 0 { (b'0', !1) } else { (bytes[within], !0) };
    }
    let (pattern, mask) = (u128::from_ne_bytes(pattern), u128::from_ne_bytes(mask));
    let mut fours = vec![[0; 4]; bytes.len().min(GRID_SIDE as usize) / 4];
    let (mut filled, mut rest) = (0, bytes);
    while let (Some(four), Some(next)) = (fours.get_mut(filled), rest.first_chunk())
        && u128::from_ne_bytes(*next) & mask == pattern
    {
        *four = [next[0], next[stride], next[2 * stride], next[3 * stride]];
        (filled, rest) = (filled + 1, &rest[4 * stride..]);
    }
    fours.truncate(filled);
    String::from_utf8(fours.into_flattened())
        .map_or_else(|_| (String::new(), 0), |cells| (cells, bytes.len() - rest.len()))
}
