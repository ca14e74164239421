package trellis.demo.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import trellis.demo.DemoDefinition;
import trellis.demo.Inputs;
import trellis.demo.Presets;
import trellis.plot.NodeCodec;

class HistoryTest {
    private final DemoDefinition definition = Presets.CATALOGUE.definition("hmm");

    @Test
    void anotherSessionResumesItWithTheSameWaysBackAndForward() {
        Session first = new Session(definition);
        first.open("#preset=viterbi&seed=1");
        for (String seed : List.of("2", "3", "4", "5")) {
            first.set(Inputs.SEED, seed);
            first.endGesture();
        }
        first.undo();
        first.undo();

        Session second = new Session(definition);
        second.resume(NodeCodec.decode(NodeCodec.encode(first.record())));
        assertEquals(first.fragment(), second.fragment());
        second.undo();
        second.undo();
        assertFalse(second.history().canUndo());
        List<Integer> seeds = new ArrayList<>();
        while (second.history().canRedo()) {
            second.redo();
            seeds.add(Inputs.SEED.get(second.state().inputs()));
        }
        assertEquals(List.of(2, 3, 4, 5), seeds);
    }
}
