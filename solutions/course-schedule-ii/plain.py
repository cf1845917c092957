# Idea: keep taking a course with no unmet prerequisite. Only a cycle can leave courses over.
# Time O(n + p) for n courses and p pairs, space O(n + p).
class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        needed_by = [[] for _ in range(numCourses)]
        unmet = [0] * numCourses
        for course, earlier in prerequisites:
            needed_by[earlier].append(course)
            unmet[course] += 1
        ready = deque(course for course in range(numCourses) if unmet[course] == 0)
        order = []
        while ready:
            course = ready.popleft()
            order.append(course)
            for next in needed_by[course]:
                unmet[next] -= 1
                if unmet[next] == 0:
                    ready.append(next)
        return order if len(order) == numCourses else []
