// Idea: count each bell's minutes by a division, and subtract those in which both ring.
// Time O(log min(a, b)), space O(1).
impl Solution {
    pub fn ringing_minutes(n: i32, a: i32, b: i32) -> i32 {
        let (n, a, b) = (i64::from(n), i64::from(a), i64::from(b));
        // How large can a value get? This one may need 64 bits.
        let together = a / common_divisor(a, b) * b;
        // What is easy to count, and what has then been counted twice?
        (n / a + n / b - n / together) as i32
    }
}

fn common_divisor(mut x: i64, mut y: i64) -> i64 {
    while y != 0 {
        (x, y) = (y, x % y);
    }
    x
}
