package drive

import (
	"os"
	"strconv"
	"time"
)

var (
	isMeasured   = os.Getenv("TROMINO_MEASURE") != ""
	watchStarted time.Time
	watchTotal   time.Duration
)

// StartWatch comes before each call, so that its growth can be measured.
func StartWatch() {
	if isMeasured {
		watchStarted = time.Now()
	}
}

// StopWatch comes after each call.
func StopWatch() {
	if isMeasured {
		watchTotal += time.Since(watchStarted)
	}
}

func sendReading() {
	if isMeasured {
		put("\x02" + strconv.FormatInt(int64(watchTotal), 10) + "\x02")
		watchTotal = 0
	}
}
