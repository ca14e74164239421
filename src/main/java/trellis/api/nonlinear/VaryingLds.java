package trellis.api.nonlinear;

import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import trellis.format.LdsSchedule;
import trellis.lds.KalmanFilter;
import trellis.lds.Lds.Sample;
import trellis.math.Rng;
import trellis.nonlinear.GaussianModel;
import trellis.nonlinear.GridModel;
import trellis.nonlinear.Linearisation;
import trellis.nonlinear.NonlinearModel;
import trellis.particle.Proposal;
import trellis.particle.TransitionDensity;

/** A linear system that depends on the step or on inputs. Each step is handed to that step's own fixed system. */
record VaryingLds(LdsSchedule schedule) implements CalledModel, GaussianModel, GridModel {
    @Override
    public Proposal proposal(boolean optimal) {
        return new Proposal() {
            @Override
            public int stateDimension() {
                return at(0).model().stateDimension();
            }

            @Override
            public int observationDimension() {
                return VaryingLds.this.observationDimension();
            }

            @Override
            public void propose(
                    int step, double[] observation, DMatrixRMaj previous, DMatrixRMaj next, double[] factors, Rng rng) {
                at(step).proposal(optimal).propose(step, observation, previous, next, factors, rng);
            }

            @Override
            public Optional<TransitionDensity> transitionDensity(int step, DMatrixRMaj previous) {
                return at(step).proposal(optimal).transitionDensity(step, previous);
            }
        };
    }

    @Override
    public GaussianModel gaussian() {
        return this;
    }

    @Override
    public GridModel onGrid() {
        GridModel.checkOneState(at(0).model().stateDimension());
        return this;
    }

    @Override
    public Sample sample(int steps, Rng rng) {
        return schedule.stateSpace().sample(steps, rng);
    }

    @Override
    public int observationDimension() {
        return at(0).model().observationDimension();
    }

    @Override
    public KalmanFilter prior(Linearisation method) {
        return at(0).model().prior(method);
    }

    @Override
    public NoisyCurve transitionAt(int step) {
        return at(step).model().transitionAt(step);
    }

    @Override
    public NoisyCurve observationAt(int step, double[] observation) {
        return at(step).model().observationAt(step, observation);
    }

    @Override
    public Move move(int step, DMatrixRMaj points, double spacing) {
        return at(step).onGrid().move(step, points, spacing);
    }

    @Override
    public void score(int step, double[] observation, DMatrixRMaj points, double[] logLikelihoods) {
        at(step).onGrid().score(step, observation, points, logLikelihoods);
    }

    private Fixed at(int step) {
        return new Fixed(NonlinearModel.of(schedule.at(step)));
    }
}
