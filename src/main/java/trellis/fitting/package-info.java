/** From a user's series to a fitted, compared and checked model: starts, restarts, residuals and forecasts. */
package trellis.fitting;
