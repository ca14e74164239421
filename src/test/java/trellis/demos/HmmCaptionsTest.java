package trellis.demos;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.catalogue.Still;
import trellis.demo.Caption;
import trellis.demo.Presets;
import trellis.demo.State;
import trellis.demo.View;
import trellis.plot.Markup;

/** On the Markov, HMM and extensions pages, words and controls are offered only while they apply. */
class HmmCaptionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hmm        | sampling          | stay=0                        | lingers
            hmm        | sampling          | stay=1                        | lingers
            hmm        | sampling          | topology=ring                 | says nothing
            hmm        | forward-backward  | overlap=0.1                   | Doubt gathers
            hmm        | forward-backward  | overlap=0.1                   | two states fit
            hmm        | viterbi           | overlap=0.1                   | win it back
            hmm        | viterbi           | edits=24:-3,2                 | brief visit dropped
            hmm        | path-vs-states    | overlap=0.1                   | less probable
            hmm        | path-vs-states    | overlap=0.1                   | more steps right
            hmm        | path-vs-states    | seed=2                        | even impossible
            hmm        | left-to-right     | topology=ergodic              | only stays or moves on
            hmm        | left-to-right     | sequences=1                   | many short
            hmm        | earthquakes       | stay=0                        | last for years
            hmm        | impossible-path   | symbols=22                    | forbids
            hmm        | underflow         | length=50                     | all is lost
            hmm        | underflow         | overlap=0.1&length=5000       | all is lost
            hmm        | local-optima      | states=2                      | settle lower
            hmm        | local-optima      | iterations=1                  | settle lower
            hmm        | prediction        | stay=1                        | whatever was seen
            hmm        | prediction        | stay=0&topology=ring          | whatever was seen
            hmm        | prediction        | stay=0.99                     | the start is forgotten
            markov     | spectrogram       | states=2                      | where they change
            markov     | text              | smoothing=1&back-off=0        | recital
            markov     | text              | text=aaaaaaaaaaaaaaaaaaaa     | Alice
            markov     | text              | text=aaaaaaaaaaaaaaaaaaaa     | low order
            markov     | autoregression    | persistence=0                 | carry the rhythm
            markov     | stationary        | chain=periodic                | one ending
            markov     | stationary        | transition=0.99,0.01,0;0,0.99,0.01;0.01,0,0.99 | one ending
            markov     | unbounded-memory  | bias=0.5                      | every later forecast changes
            markov     | unbounded-memory  | bias=0.5                      | first toss forgotten
            markov     | d-separation      | graph=chain                   | hidden chain open
            extensions | discriminative    | distortion=0&strokes=3&small-states=3 | wrong side
            extensions | durations         | noise=0.05                    | hide a whole visit
            extensions | autoregressive    | low=0.4&high=3                | finds all seven
            extensions | autoregressive    | low=-2                        | finds all seven
            extensions | autoregressive    | model=order-2                 | finds all seven
            extensions | autoregressive    | low=-1                        | likelihood falls
            extensions | input-output      | sensitivity=0                 | switches the heating on
            extensions | input-output      | sensitivity=0                 | learns both
            extensions | factorial         | noise=0.05                    | long run
            extensions | priors            | length=400                    | rules them out
            extensions | priors            | length=400                    | rescues
            extensions | variational-bayes | offered=3                     | offered more
            extensions | variational-bayes | noise=2                       | empties the spare
            """)
    void aClaimGoesWhenItStopsHolding(String demo, String preset, String change, String words) {
        String link = demo + ".html#preset=" + preset;
        assertTrue(words(link).contains(words), "at the preset");
        assertFalse(words(link + "&" + change).contains(words), "after the change");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hmm.html#preset=sampling                           | jump
            hmm.html#preset=left-to-right                      |
            hmm.html#preset=left-to-right&states=2             | jump
            hmm.html#preset=lattice                            | jump length
            hmm.html#preset=lattice&symbols=                   | jump
            markov.html#preset=text                            |
            markov.html#preset=text&smoothing=0                | back-off
            markov.html#preset=autoregression&persistence=0    | period
            markov.html#preset=d-separation&graph=chain        | example
            extensions.html#preset=autoregressive              | seed
            extensions.html#preset=autoregressive&model=order-0 | low high
            extensions.html#preset=variational-bayes&offered=1 | concentration
            """)
    void aControlThatWouldDoNothingIsDisabled(String link, @Nullable String names) {
        View view = new Still(Presets.CATALOGUE.state(link)).view(920, 400);
        assertEquals(
                names == null ? Set.of() : Set.of(names.split(" ")),
                view.disabled().keySet());
    }

    /** The caption, and all that is written in the picture. */
    private static String words(String link) {
        State state = Presets.CATALOGUE.state(link);
        View view = new Still(state).view(920, 400);
        return new Caption(state.inputs(), view.trueClaims(), control -> true).text()
                + Markup.write(view.scene().svg());
    }
}
