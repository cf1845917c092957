# Idea: take all that a course needs by recursion, and then the course itself.
# Time O(n + p) for n courses and p pairs, space O(n + p).
class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        needs = [[] for _ in range(numCourses)]
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        path, done, order = set(), set(), []

        def take(course: int) -> bool:
            if course in done:
                return True
            if course in path:
                return False
            path.add(course)
            for earlier in needs[course]:
                if not take(earlier):
                    return False
            path.remove(course)
            done.add(course)
            order.append(course)
            return True

        return order if all(take(course) for course in range(numCourses)) else []
