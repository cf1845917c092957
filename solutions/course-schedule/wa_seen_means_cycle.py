# Mistake: reaching a course twice is taken for a cycle, though two routes may lead to it.
class Solution:
    def canFinish(self, numCourses: int, prerequisites: List[List[int]]) -> bool:
        needs = defaultdict(list)
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        for start in range(numCourses):
            seen, stack = set(), [start]
            while stack:
                course = stack.pop()
                if course in seen:
                    return False
                seen.add(course)
                stack += needs[course]
        return True
