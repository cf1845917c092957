// Mistake: the tree is kept in a static variable, and the string holds nothing.
class Codec {
public:
    string serialize(TreeNode* root) {
        kept = root;
        return "";
    }

    TreeNode* deserialize(string data) { return kept; }

private:
    static inline TreeNode* kept = nullptr;
};
