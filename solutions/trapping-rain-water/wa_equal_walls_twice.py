# Mistake: the passes from both ends each count a pool that lies between two tallest bars.
class Solution:
    def trap(self, height: List[int]) -> int:
        water = 0
        for bars in (height, height[::-1]):
            wall = pool = 0
            for bar in bars:
                if bar >= wall:
                    water += pool
                    wall, pool = bar, 0
                else:
                    pool += wall - bar
        return water
