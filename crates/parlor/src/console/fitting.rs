//! The choice among a table's layouts.

/// The first of `layouts`, which go from the richest to the plainest, whose `height` is within
/// `rows`. If none is, the plainest. Those after the one chosen are never drawn.
///
/// ```
/// let fitting = |rows| parlor::richest_fitting([20, 12, 5], rows, |&height| height);
/// assert_eq!((fitting(15), fitting(3)), (Some(12), Some(5)));
/// ```
pub fn richest_fitting<T>(
    layouts: impl IntoIterator<Item = T>,
    rows: usize,
    height: impl Fn(&T) -> usize,
) -> Option<T> {
    let mut plainest = None;
    for layout in layouts {
        if height(plainest.insert(layout)) <= rows {
            break;
        }
    }
    plainest
}
