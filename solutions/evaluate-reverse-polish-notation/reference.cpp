// Idea: an operator uses the two latest values that are still unused, so keep those on a stack.
// Time O(n), space O(n).
class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        vector<int> values;
        for (const string& token : tokens) {
            if (token == "+" || token == "-" || token == "*" || token == "/") {
                const int right = values.back();
                values.pop_back();
                const int left = values.back();
                values.pop_back();
                values.push_back(calculate(left, token, right));
            } else {
                values.push_back(stoi(token));
            }
        }
        return values.back();
    }

private:
    static int calculate(int left, const string& symbol, int right) {
        if (symbol == "+") {
            return left + right;
        }
        if (symbol == "-") {
            return left - right;
        }
        if (symbol == "*") {
            return left * right;
        }
        return left / right;
    }
};
