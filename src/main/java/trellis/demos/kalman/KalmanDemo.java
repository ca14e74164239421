package trellis.demos.kalman;

import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demos.kalman.em.NileFigure;
import trellis.demos.kalman.em.OscillatorFigure;

/** The Kalman filter and smoother, and EM for linear dynamical systems. */
public final class KalmanDemo extends LightKalmanDemo {
    @Override
    public Result run(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "nile" -> new NileFigure(inputs);
            case "learning" -> new OscillatorFigure(inputs);
            default -> super.run(inputs);
        };
    }
}
