// Edges of equal weight allow many lightest trees, so a checker decides.
#include <tromino/cases.hpp>

#include <algorithm>
#include <numeric>

namespace {

using tromino::bilingual;
using tromino::Random;
using tromino::require;
using Edges = std::vector<std::vector<int>>;
using Case = std::tuple<int, Edges>;

// The groups of nodes that some edges connect.
class Groups {
public:
    explicit Groups(int n) : parent_(n) { std::iota(parent_.begin(), parent_.end(), 0); }

    // Returns whether the two nodes were apart.
    bool join(int u, int v) {
        const int first = root(u);
        const int second = root(v);
        parent_[first] = second;
        return first != second;
    }

    // The first node that is apart from node 0, or n if there is none.
    int first_apart() {
        int node = 0;
        while (node < std::ssize(parent_) && root(node) == root(0)) {
            ++node;
        }
        return node;
    }

private:
    std::vector<int> parent_;

    int root(int node) {
        while (parent_[node] != node) {
            parent_[node] = parent_[parent_[node]];
            node = parent_[node];
        }
        return node;
    }
};

void validate(int n, const Edges& edges) {
    Groups groups(n);
    for (std::size_t index = 0; index < edges.size(); ++index) {
        const std::vector<int>& edge = edges[index];
        require(edge[0] != edge[1], bilingual("edge {0} joins node {1} to itself",
                                              "边 {0} 的两个端点都是结点 {1}", index, edge[0]));
        groups.join(edge[0], edge[1]);
    }
    const int apart = groups.first_apart();
    require(apart == n,
            bilingual("node {0} is not connected to node 0", "结点 {0} 与结点 0 不连通", apart));
}

long long weight_of(const Edges& edges, const std::vector<int>& tree) {
    long long weight = 0;
    for (const int index : tree) {
        weight += edges[index][2];
    }
    return weight;
}

void check(int n, const Edges& edges, const std::vector<int>& tree,
           const std::vector<int>& answer) {
    Groups groups(n);
    std::vector<bool> listed(edges.size());
    for (const int index : tree) {
        require(0 <= index && index < std::ssize(edges),
                bilingual("there is no edge {0}: edges are numbered from 0, and the graph has {1}",
                          "不存在边 {0}：边从 0 开始编号，图中共有 {1} 条边", index, edges.size()));
        require(!listed[index], bilingual("edge {0} is repeated", "边 {0} 重复出现", index));
        listed[index] = true;
        const int u = edges[index][0];
        const int v = edges[index][1];
        require(groups.join(u, v),
                bilingual("edge {0} closes a cycle: the edges listed before it already connect "
                          "nodes {1} and {2}",
                          "加入边 {0} 后出现了环：排在它前面的边已经连通了结点 {1} 和 {2}", index,
                          u, v));
    }
    const int apart = groups.first_apart();
    require(apart == n, bilingual("node {0} is not connected to node 0: expected {1} {3}, got {2}",
                                  "结点 {0} 与结点 0 不连通：应有 {1} 条边，实际有 {2} 条", apart,
                                  n - 1, tree.size(), n == 2 ? "edge" : "edges"));
    const long long weight = weight_of(edges, tree);
    const long long least = weight_of(edges, answer);
    require(weight <= least,
            bilingual("this is a spanning tree, but it weighs {0}, and the lightest weighs {1}",
                      "这是一棵生成树，但它的权是 {0}，而最小生成树的权是 {1}", weight, least));
}

// Renames the nodes, turns some edges round, and shuffles them.
Case shuffled(Random& random, int n, Edges edges) {
    const std::vector<int> names = random.distinct(n, 0, n - 1);
    for (std::vector<int>& edge : edges) {
        const int first = random.between(0, 1);
        edge = {names[edge[first]], names[edge[1 - first]], edge[2]};
    }
    random.shuffle(edges);
    return {n, edges};
}

// Adds random edges among the first n nodes until there are `size`.
Edges filled(Random& random, int n, Edges edges, int size, int low, int high) {
    while (std::ssize(edges) < size) {
        std::vector<int> edge = random.distinct(2, 0, n - 1);
        edge.push_back(random.between(low, high));
        edges.push_back(edge);
    }
    return edges;
}

Edges connected(Random& random, int n, int size, int low, int high) {
    Edges tree;
    for (int node = 1; node < n; ++node) {
        const int parent = random.between(0, node - 1);
        tree.push_back({parent, node, random.between(low, high)});
    }
    return filled(random, n, tree, size, low, high);
}

// Node i joins the others by an edge of weight i, from node 0 or from the node before it. So a
// union-find with neither compression nor sizes grows long chains. The last node comes only after
// all the useless edges, so stopping at n - 1 edges saves nothing.
Edges one_by_one(Random& random, int n, bool is_star) {
    Edges edges;
    for (int node = 1; node < n - 1; ++node) {
        edges.push_back({is_star ? 0 : node - 1, node, node});
    }
    edges.push_back({0, n - 1, 3 * n});
    return filled(random, n - 1, edges, 2 * n, n, 2 * n);
}

// Groups of light edges, which only heavy edges join to each other.
Edges clusters(Random& random, int count, int size, int heavy) {
    Edges edges = connected(random, count, count + 1, heavy - 3, heavy);
    for (std::vector<int>& edge : edges) {
        edge[0] = (edge[0] * size) + random.between(0, size - 1);
        edge[1] = (edge[1] * size) + random.between(0, size - 1);
    }
    for (int first = 0; first < count * size; first += size) {
        for (const std::vector<int>& edge : connected(random, size, size + 1, 0, 5)) {
            edges.push_back({first + edge[0], first + edge[1], edge[2]});
        }
    }
    return edges;
}

}  // namespace

void tromino::define(Cases& cases) {
    const int max_n = cases.high("n");
    const int max_edges = cases.high("len(edges)");
    const int max_weight = cases.high("edges[i][2]");

    cases.promise(validate);
    cases.checker(check);

    const std::vector<Case> traps{
        {1, {}},                                            // the smallest input
        {2, {{1, 0, max_weight}}},                          // the only edge is written backwards
        {3, {{0, 1, 0}, {1, 2, 0}, {0, 2, 1}}},             // a weight of 0 is still an edge
        {3, {{0, 1, 2}, {1, 2, 2}, {0, 2, 3}}},             // shortest paths give another tree
        {3, {{0, 1, 1}, {1, 0, 2}, {1, 2, 3}}},             // the lightest edges form a cycle
        {4, {{0, 1, 1}, {2, 3, 2}, {1, 2, 3}}},             // an edge joins two larger groups
        {4, {{0, 1, 1}, {0, 2, 2}, {1, 2, 3}, {2, 3, 4}}},  // whole groups must be joined
        {4, {{0, 1, 7}, {1, 2, 7}, {2, 0, 7}, {3, 0, 7}}},  // all the weights tie
    };
    cases.family("traps", static_cast<int>(traps.size()),
                 [traps](Random&, int index) { return traps[index]; });
    cases.family("small", 5, [](Random& random, int index) {
        const int n = 5 + index;
        return shuffled(random, n, connected(random, n, 2 * n, 0, index % 2 == 0 ? 30 : 3));
    });
    cases.family("clusters", 2, [=](Random& random, int index) {
        const int side = index == 0 ? 3 : 40;
        return shuffled(random, side * side, clusters(random, side, side, max_weight));
    });
    // The weights differ too little for single precision, and their sum needs more than 32 bits.
    cases.family("heavy", 2, [=](Random& random, int index) {
        const int n = index == 0 ? 7 : 1000;
        return shuffled(random, n, connected(random, n, 2 * n, max_weight - 9, max_weight));
    });
    cases.family("already-a-tree", 1, [=](Random& random, int) {
        return shuffled(random, 2000, connected(random, 2000, 1999, 0, max_weight));
    });
    cases.family("large", 2, [=](Random& random, int index) {
        const int n = index == 0 ? max_n : 300;
        return shuffled(random, n, connected(random, n, max_edges, 0, max_weight));
    });
    // Every comparison is a tie, which breaks a sort that compares with <=.
    cases.family("all-equal", 1, [=](Random& random, int) {
        return shuffled(random, max_n, connected(random, max_n, max_edges, 1, 1));
    });
    cases.family("one-by-one", 2, [=](Random& random, int index) {
        return shuffled(random, max_n, one_by_one(random, max_n, index == 0));
    });

    // Light weights give ties and zeros, and few nodes give repeated edges.
    cases.sweep([](Random& random) {
        const int n = random.between(2, 8);
        const int size = random.between(n, 2 * n);
        const int heaviest = random.pick(std::vector{1, 4, 30});
        return shuffled(random, n, connected(random, n, size, 0, heaviest));
    });
    cases.sweep([=](Random& random) {
        const int count = random.between(2, 3);
        const int size = random.between(2, 4);
        const int heavy = random.pick(std::vector{7, max_weight});
        return shuffled(random, count * size, clusters(random, count, size, heavy));
    });
    cases.sweep([=](Random& random) {
        const int n = random.between(3, 8);
        const int size = random.between(n, n + 4);
        return shuffled(random, n, connected(random, n, size, max_weight - 3, max_weight));
    });

    cases.growth("random", [=](Random& random, int n) {
        return shuffled(random, n, connected(random, n, 2 * n, 0, max_weight));
    });
    cases.growth("one-by-one", [](Random& random, int n) {
        return shuffled(random, n, one_by_one(random, n, true));
    });
}
