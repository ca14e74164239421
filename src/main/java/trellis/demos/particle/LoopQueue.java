package trellis.demos.particle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Loops waiting their turn, run one iteration at a time so that a page can show progress and cancel. */
public final class LoopQueue {
    private record Loop(int count, IntConsumer body) {}

    private final List<Loop> loops = new ArrayList<>();
    private int loop;
    private int iteration;
    private int done;
    private int total;

    public void add(int count, IntConsumer body) {
        loops.add(new Loop(count, body));
        total += count;
    }

    /** Says whether any is left. */
    public boolean advance() {
        if (done < total) {
            loops.get(loop).body().accept(iteration++);
            done++;
            if (iteration == loops.get(loop).count()) {
                loop++;
                iteration = 0;
            }
        }
        return done < total;
    }

    public double progress() {
        return (double) done / total;
    }
}
