# Mistake: the graph is built from the pairs alone, so a course that is in no pair is lost.
class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        if not prerequisites:
            return list(range(numCourses))
        needed_by, unmet = defaultdict(list), {}
        for course, earlier in prerequisites:
            needed_by[earlier].append(course)
            unmet.setdefault(earlier, 0)
            unmet[course] = unmet.get(course, 0) + 1
        order = [course for course in unmet if unmet[course] == 0]
        for course in order:
            for later in needed_by[course]:
                unmet[later] -= 1
                if unmet[later] == 0:
                    order.append(later)
        return order if len(order) == len(unmet) else []
