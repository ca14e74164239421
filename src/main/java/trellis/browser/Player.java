package trellis.browser;

import trellis.browser.dom.Dom;

/** Moves the step on while a session is playing. If frames are slow it skips steps, and never queues them. */
final class Player {
    /** After a longer wait, as in a background tab, play goes on from where it was. */
    private static final double LONGEST_GAP_SECONDS = 0.25;

    private final LiveDemo live;
    private boolean running;

    /** It was playing when it went out of sight. */
    private boolean interrupted;

    private double lastTime;
    private double owed;

    Player(LiveDemo live) {
        this.live = live;
    }

    /** Starts if the session has begun to play. */
    void follow() {
        if (live.session.isPlaying() && !running) {
            running = true;
            lastTime = Dom.now();
            owed = 0;
            Dom.nextFrame(time -> tick());
        }
    }

    /** Stops while the demo is out of sight or covered. */
    void pause() {
        if (live.session.isPlaying()) {
            interrupted = true;
            live.session.play(false);
            live.paint();
        }
    }

    /** reveal.js tells a frame when its slide goes and comes. */
    void followDeck(String message) {
        if (message.equals("slide:stop")) {
            pause();
        } else if (message.equals("slide:start") && interrupted) {
            interrupted = false;
            live.session.play(true);
            live.refresh();
        }
    }

    /** The reader has taken over, so a slide's return no longer resumes play. */
    void touched() {
        interrupted = false;
    }

    private void tick() {
        running = live.session.isPlaying();
        if (!running) {
            return;
        }
        if (!live.isBusy()) {
            double now = Dom.now();
            owed += Math.min(LONGEST_GAP_SECONDS, (now - lastTime) / 1000)
                    * live.session.frame().stepsPerSecond();
            lastTime = now;
            int steps = (int) owed;
            owed -= steps;
            if (steps > 0) {
                live.session.goTo(live.session.step() + steps);
                live.refresh();
            }
        }
        Dom.nextFrame(time -> tick());
    }
}
