#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int value_of(vector<string> tokens) { return reference::Solution().evalRPN(tokens); }

// Appends the tokens of a random tree, and returns the tree's value.
int append_tree(mt19937& random, int depth, vector<string>& tokens) {
    if (depth == 0 || random() % 4 == 0) {
        const int number = uniform_int_distribution(-9, 9)(random);
        tokens.push_back(to_string(number));
        return number;
    }
    const int left = append_tree(random, depth - 1, tokens);
    const int right = append_tree(random, depth - 1, tokens);
    vector<pair<string, int>> choices{
        {"+", left + right}, {"-", left - right}, {"*", left * right}};
    if (right != 0) {
        choices.emplace_back("/", static_cast<int>(trunc(static_cast<double>(left) / right)));
    }
    const auto& [symbol, value] = choices[random() % choices.size()];
    tokens.push_back(symbol);
    return value;
}

TEST(EvaluateReversePolishNotation, GivesTheKnownValues) {
    EXPECT_EQ(value_of({"8", "3", "-", "6", "*"}), 30);
    EXPECT_EQ(value_of({"10", "-11", "4", "/", "-"}), 12);
    EXPECT_EQ(value_of({"-45"}), -45);
}

TEST(EvaluateReversePolishNotation, AgreesWithTheTreeThatWasWrittenOut) {
    mt19937 random(150);
    for (int round = 0; round < 500; ++round) {
        vector<string> tokens;
        const int expected = append_tree(random, 3, tokens);
        ASSERT_EQ(value_of(tokens), expected);
    }
}

}  // namespace
