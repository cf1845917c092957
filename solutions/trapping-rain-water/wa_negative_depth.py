# Mistake: a maximum is updated after it is used, so a new tallest bar adds a negative depth.
class Solution:
    def trap(self, height: List[int]) -> int:
        left, right = 0, len(height) - 1
        left_max, right_max = height[left], height[right]
        water = 0
        while left < right:
            if left_max <= right_max:
                left += 1
                water += left_max - height[left]
                left_max = max(left_max, height[left])
            else:
                right -= 1
                water += right_max - height[right]
                right_max = max(right_max, height[right])
        return water
