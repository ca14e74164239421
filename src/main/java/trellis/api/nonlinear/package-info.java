/** The operations on nonlinear, mixture and switching models. */
package trellis.api.nonlinear;
