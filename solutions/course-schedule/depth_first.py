# Idea: search depth first; there is a cycle if a course needs one that is on the current path.
# Time O(n + p) for n courses and p pairs, space O(n + p).
class Solution:
    def canFinish(self, numCourses: int, prerequisites: List[List[int]]) -> bool:
        needs = defaultdict(list)
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        path, done = set(), set()

        def can_take(course: int) -> bool:
            if course in done:
                return True
            if course in path:
                return False
            path.add(course)
            for earlier in needs[course]:
                if not can_take(earlier):
                    return False
            path.remove(course)
            done.add(course)
            return True

        return all(can_take(course) for course in range(numCourses))
