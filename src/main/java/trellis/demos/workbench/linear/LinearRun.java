package trellis.demos.workbench.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.kit.CategoryNames;
import trellis.demos.kalman.FilteredSeries;
import trellis.lds.GaussianSeries;
import trellis.lds.Lds;
import trellis.lds.Observability;
import trellis.lds.Posterior;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.text.Numerals;

/** What the filter and smoother made of an experiment, and what its readings cannot show. */
final class LinearRun {
    final LinearExperiment experiment;
    final LinearSolution solution;
    final Posterior posterior;
    final FilteredSeries series;

    /** A basis of the changes of the first state that no reading would show. */
    final List<double[]> hidden;

    LinearRun(LinearExperiment experiment) {
        this.experiment = experiment;
        solution = new LinearSolution(
                experiment.schedule,
                experiment.readings,
                experiment.inputs,
                experiment.states,
                experiment.sensors,
                experiment.inputNames);
        posterior = solution.posterior;
        int[] direct = FilteredSeries.directSensors(experiment.schedule.at(0));
        if (experiment.template.sensorVaries()) {
            Arrays.fill(direct, -1);
        }
        List<String> names = new ArrayList<>();
        for (int i = 0; i < stateSize(); i++) {
            names.add(state(i));
        }
        series = new FilteredSeries(direct, experiment.readings, posterior, experiment.truth, names);
        hidden = hiddenDirections();
    }

    int steps() {
        return experiment.readings.numRows;
    }

    int stateSize() {
        return experiment.template.stateSize();
    }

    int sensorCount() {
        return experiment.readings.numCols;
    }

    String state(int i) {
        return solution.state(i);
    }

    String sensor(int d) {
        return solution.sensor(d);
    }

    /** A sentence on what cannot be observed, or "" if everything can. */
    String observability() {
        List<String> alone = new ArrayList<>();
        List<String> combinations = new ArrayList<>();
        for (double[] direction : hidden) {
            List<String> changes = new ArrayList<>();
            int first = -1;
            for (int i = 0; i < direction.length; i++) {
                if (direction[i] != 0) {
                    first = first < 0 ? i : first;
                    changes.add(state(i) + " by " + Numerals.significant(direction[i] / direction[first], 3));
                }
            }
            if (changes.size() == 1) {
                alone.add(state(first));
            } else {
                combinations.add(listed(changes, " and "));
            }
        }
        String sentence = alone.isEmpty()
                ? ""
                : "Not observable: no reading, now or later, depends on " + listed(alone, " or ") + ".";
        if (!combinations.isEmpty()) {
            int others = combinations.size() - 1;
            sentence += (alone.isEmpty() ? "Not observable: changing " : " Changing ") + combinations.get(0)
                    + " would change no reading."
                    + (others == 0 ? "" : " Nor would " + others + " other combination" + (others == 1 ? "." : "s."));
        }
        return sentence;
    }

    DataTable table() {
        CategoryNames states = experiment.states;
        CategoryNames sensors = experiment.sensors;
        DataTable table = new DataTable("The filter and smoother", "$n$", steps()).given();
        sensors.addColumns(table, "reading", experiment.readings);
        experiment.inputNames.addColumns(table, "input", experiment.inputs);
        states.addColumns(table.results(), "true", experiment.truth);
        addBeliefs(table, "predicted", states, posterior.predicted());
        sensors.addColumns(table, "innovation", posterior.innovations());
        for (int d = 0; d < sensorCount(); d++) {
            int sensor = d;
            table.column(
                    "innovation variance " + sensors.get(d),
                    n -> posterior.predictedObservations().variance(n, sensor));
            for (int i = 0; i < stateSize(); i++) {
                int cell = i * sensorCount() + d;
                table.column(
                        "gain " + states.get(i) + " from " + sensors.get(d),
                        n -> posterior.gains().get(n, cell));
            }
        }
        addBeliefs(table, "filtered", states, posterior.filtered());
        addBeliefs(table, "smoothed", states, posterior.smoothed());
        return table.column("ln $c_n$", posterior.logNormalizers());
    }

    private void addBeliefs(DataTable table, String name, CategoryNames states, GaussianSeries beliefs) {
        states.addColumns(table, name, beliefs.means());
        for (int i = 0; i < stateSize(); i++) {
            for (int j = i; j < stateSize(); j++) {
                int cell = i * stateSize() + j;
                String entry = i == j
                        ? " variance " + states.get(i)
                        : " covariance " + states.get(i) + " with " + states.get(j);
                table.column(name + entry, n -> beliefs.covariances().get(n, cell));
            }
        }
    }

    /** With A and C fixed, it is a matter of which sensors are ever read, however few the steps. */
    private List<double[]> hiddenDirections() {
        DMatrixRMaj readings = experiment.readings;
        if (experiment.template.mapsVary()) {
            return Observability.hiddenDirections(experiment.schedule::at, readings);
        } else if (steps() == 1) {
            return List.of();
        }
        Lds system = experiment.schedule.at(1);
        DMatrixRMaj read = new DMatrixRMaj(stateSize(), sensorCount());
        Matrices.fillRows(
                read,
                stateSize(),
                Vectors.of(sensorCount(), d -> Matrices.allMissing(Matrices.column(readings, d)) ? Double.NaN : 0));
        return Observability.hiddenDirections(n -> system, read);
    }

    private static String listed(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + conjunction + items.get(last);
    }
}
