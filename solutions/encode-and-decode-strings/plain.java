// Idea: put each string's length and a # before it, so the decoder never looks inside a string.
// Time O(n) and space O(n), for an encoding of n characters.
class Codec {
    public String encode(List<String> strs) {
        StringBuilder encoded = new StringBuilder();
        for (String text : strs) {
            encoded.append(text.length()).append('#').append(text);
        }
        return encoded.toString();
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        int start = 0;
        while (start < s.length()) {
            int mark = s.indexOf('#', start);
            int length = Integer.parseInt(s.substring(start, mark));
            strs.add(s.substring(mark + 1, mark + 1 + length));
            start = mark + 1 + length;
        }
        return strs;
    }
}
