/**
 * Linear dynamical systems (§13.3): {@link trellis.lds.Lds} is the model (13.75)–(13.77), {@link trellis.lds.KalmanFilter}
 * is (13.88)–(13.92), {@code KalmanSmoother} is (13.100)–(13.104), and {@link trellis.lds.LdsLearner} is EM. {@link
 * trellis.lds.Kalman} runs the filter and smoother over a whole sequence.
 */
package trellis.lds;
