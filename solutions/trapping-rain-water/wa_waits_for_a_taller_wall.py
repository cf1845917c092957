# Mistake: a pool counts only once a bar as tall as its left wall ends it.
class Solution:
    def trap(self, height: List[int]) -> int:
        wall = pool = water = 0
        for bar in height:
            if bar >= wall:
                water += pool
                wall, pool = bar, 0
            else:
                pool += wall - bar
        return water
