// Idea: write the preorder with # for each missing child; read it back by the same recursion.
// Time O(n), space O(n).
class Codec {
    public String serialize(TreeNode root) {
        StringJoiner tokens = new StringJoiner(" ");
        write(root, tokens);
        return tokens.toString();
    }

    public TreeNode deserialize(String data) {
        Iterator<String> tokens = List.of(data.split(" ")).iterator();
        return read(tokens);
    }

    private void write(TreeNode node, StringJoiner tokens) {
        if (node == null) {
            tokens.add("#");
            return;
        }
        tokens.add(String.valueOf(node.val));
        write(node.left, tokens);
        write(node.right, tokens);
    }

    private TreeNode read(Iterator<String> tokens) {
        String token = tokens.next();
        if (token.equals("#")) {
            return null;
        }
        TreeNode node = new TreeNode(Integer.parseInt(token));
        node.left = read(tokens);
        node.right = read(tokens);
        return node;
    }
}
