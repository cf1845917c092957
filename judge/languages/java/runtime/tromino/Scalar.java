package tromino;

/** The codecs of the types that take one token. */
public enum Scalar implements Codec {
    INT,
    LONG,
    FLOAT,
    BOOL,
    CHAR,
    STRING;

    @Override
    public Object read() {
        return switch (this) {
            case INT -> Wire.nextInt();
            case LONG -> Wire.nextLong();
            case FLOAT -> Double.parseDouble(Wire.next());
            case BOOL -> Wire.next().equals("true");
            case CHAR -> unquoted(Wire.next()).charAt(0);
            case STRING -> unquoted(Wire.next());
        };
    }

    @Override
    public void write(Object value) {
        Wire.require(value, this == STRING ? "string" : "value");
        if (value instanceof Integer number) {
            Wire.put(number);
        } else {
            Wire.put(this == CHAR || this == STRING ? quoted(value.toString()) : value.toString());
        }
    }

    private static String unquoted(String token) {
        if (token.charAt(0) != '"') {
            return token;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 1; i < token.length() - 1; i++) {
            if (token.charAt(i) != '\\') {
                text.append(token.charAt(i));
            } else if (token.charAt(++i) != 'u') {
                text.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(token.charAt(i))));
            } else {
                text.append((char) Integer.parseInt(token, i + 1, i + 5, 16));
                i += 4;
            }
        }
        return text.toString();
    }

    // Escaping all but ASCII keeps even the lone surrogates that an encoder may produce.
    private static String quoted(String text) {
        int plain = 0;
        while (plain < text.length() && isPlain(text.charAt(plain))) {
            plain++;
        }
        if (plain > 0 && plain == text.length()) {
            return text;
        }
        StringBuilder token = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (isPlain(c)) {
                token.append(c);
            } else {
                token.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            }
        }
        return token.append('"').toString();
    }

    private static boolean isPlain(char c) {
        return c > ' ' && c <= '~' && c != '"' && c != '\\';
    }
}
