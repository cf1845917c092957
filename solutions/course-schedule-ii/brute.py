# Idea: before each choice, read all the pairs to find a course that waits for nothing.
# Time O(n (n + p)) for n courses and p pairs, space O(n).
class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        left, order = set(range(numCourses)), []
        while left:
            blocked = {course for course, earlier in prerequisites if earlier in left}
            free = left - blocked
            if not free:
                return []
            order.append(min(free))
            left.remove(order[-1])
        return order
