// Idea: hold each set of days in the bits of one integer, and combine whole sets at once.
// Time O(n) for n listed days, space O(1) besides the answer.
impl Solution {
    pub fn days_alone(duties: Vec<Vec<i32>>) -> Vec<i32> {
        let (mut anyone, mut several) = (0u64, 0u64);
        for days in duties {
            let mut mask = 0u64;
            for day in days {
                mask |= 1 << day; // Build a set: one bit for each item.
            }
            several |= anyone & mask; // Combine sets. This part depends on the problem.
            anyone |= mask;
        }
        let alone = anyone & !several; // On an integer, ! flips every bit.
        let mut answer = Vec::new();
        for day in 0..40 {
            // Read a set: test each bit.
            if (alone & (1 << day)) != 0 {
                answer.push(day);
            }
        }
        answer
    }
}
