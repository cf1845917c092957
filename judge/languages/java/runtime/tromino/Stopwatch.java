package tromino;

/** Times the calls that the driver makes, to measure their growth. */
public final class Stopwatch {
    private static final boolean IS_ON = System.getenv("TROMINO_MEASURE") != null;
    private static long started;
    private static long total;

    private Stopwatch() {}

    public static void start() {
        if (IS_ON) {
            started = System.nanoTime();
        }
    }

    public static void stop() {
        if (IS_ON) {
            total += System.nanoTime() - started;
        }
    }

    public static void sendReading() {
        if (IS_ON) {
            Wire.put("\2" + total + "\2");
            total = 0;
        }
    }
}
