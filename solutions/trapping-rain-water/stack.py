# Idea: a new bar closes one flat layer of water above each lower bar that it pops from the stack.
# Time O(n), space O(n).
class Solution:
    def trap(self, height: List[int]) -> int:
        stack = []
        water = 0
        for right, wall in enumerate(height):
            while stack and height[stack[-1]] < wall:
                floor = height[stack.pop()]
                if stack:
                    left = stack[-1]
                    water += (min(height[left], wall) - floor) * (right - left - 1)
            stack.append(right)
        return water
