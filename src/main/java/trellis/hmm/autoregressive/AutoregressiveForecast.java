package trellis.hmm.autoregressive;

import org.ejml.data.DMatrixRMaj;

/**
 * The steps after the data, a row each.
 *
 * @param states p(z_{N+h} | X)
 * @param means E[x_{N+h} | X]
 * @param variances the variance of each column of x_{N+h} given X
 */
public record AutoregressiveForecast(DMatrixRMaj states, DMatrixRMaj means, DMatrixRMaj variances) {}
