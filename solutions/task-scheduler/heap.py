# Idea: in each slot, run the ready letter with the most tasks left. The others wait in a queue.
# Time O(t) for an answer of t slots, space O(1).
class Solution:
    def leastInterval(self, tasks: List[str], n: int) -> int:
        # heapq keeps the smallest item on top, so the counts are negated.
        ready = [(-count, letter) for letter, count in Counter(tasks).items()]
        heapify(ready)
        waiting = deque()
        time = 0
        while ready or waiting:
            time += 1
            if waiting and waiting[0][0] == time:
                heappush(ready, waiting.popleft()[1])
            if ready:
                negated, letter = heappop(ready)
                left = -negated - 1
                if left > 0:
                    waiting.append((time + n + 1, (-left, letter)))
        return time
