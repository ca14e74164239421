/** The page for a user's own data, as plain state and markup: data, model, results. */
package trellis.datapage;
