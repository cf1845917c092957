# Mistake: the courses that could be taken are returned even if a cycle leaves others over.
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
        return order
