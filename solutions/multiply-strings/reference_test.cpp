#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

string product_of(const string& num1, const string& num2) {
    return reference::Solution().multiply(num1, num2);
}

TEST(MultiplyStrings, GivesTheKnownValues) {
    EXPECT_EQ(product_of("68", "205"), "13940");
    EXPECT_EQ(product_of("731", "0"), "0");
    EXPECT_EQ(product_of("4294967296", "4294967296"), "18446744073709551616");
    const string nines(200, '9');
    EXPECT_EQ(product_of(nines, nines), string(199, '9') + "8" + string(199, '0') + "1");
}

TEST(MultiplyStrings, AgreesWithIntegerMultiplication) {
    mt19937 random(43);
    const auto draw = [&] {
        const int most = INT_MAX >> (random() % 31);
        return uniform_int_distribution<long long>(0, most)(random);
    };
    for (int round = 0; round < 500; ++round) {
        const long long first = draw();
        const long long second = draw();
        ASSERT_EQ(product_of(to_string(first), to_string(second)), to_string(first * second));
    }
}

}  // namespace
