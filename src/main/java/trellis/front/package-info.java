/** The front page's moving picture, with no DOM: a Kalman filter that follows the pointer. */
package trellis.front;
