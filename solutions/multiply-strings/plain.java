// Idea: add the product of each pair of digits to its column, and carry once at the end.
// Time O(mn), space O(m + n).
class Solution {
    public String multiply(String num1, String num2) {
        int[] columns = new int[num1.length() + num2.length()];
        for (int i = 0; i < num1.length(); i++) {
            for (int j = 0; j < num2.length(); j++) {
                columns[i + j + 1] += (num1.charAt(i) - '0') * (num2.charAt(j) - '0');
            }
        }
        for (int k = columns.length - 1; k > 0; k--) {
            columns[k - 1] += columns[k] / 10;
            columns[k] %= 10;
        }
        StringBuilder product = new StringBuilder();
        for (int digit : columns) {
            if (digit > 0 || product.length() > 0) {
                product.append(digit);
            }
        }
        return product.length() == 0 ? "0" : product.toString();
    }
}
