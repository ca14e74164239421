/** State space models typed as lines such as {@code h ~ normal(phi*h, s)}, and the form in which each filter takes them. */
package trellis.equations;
