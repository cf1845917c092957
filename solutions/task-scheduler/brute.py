# Idea: build the plan. Wait until a letter is ready, and run the ready one with the most left.
# Time O(26 m) for m tasks, space O(1).
class Solution:
    def leastInterval(self, tasks: List[str], n: int) -> int:
        left = Counter(tasks)
        ready_at = dict.fromkeys(left, 1)
        time = 0
        while left:
            time = max(time + 1, min(ready_at[letter] for letter in left))
            letter = max((letter for letter in left if ready_at[letter] <= time), key=left.get)
            ready_at[letter] = time + n + 1
            left[letter] -= 1
            if left[letter] == 0:
                del left[letter]
        return time
