/** Dates and clock times: their spellings, the calendar, and the step between them. */
package trellis.table.time;
