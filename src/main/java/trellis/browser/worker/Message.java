package trellis.browser.worker;

import org.teavm.jso.JSObject;

/** Everything that a page and a worker say to each other. Markup travels as an encoded node. */
public sealed interface Message {
    /** From a worker: it has started, and is listening. */
    record Ready() implements Message {}

    /** To a worker that runs on the page itself, and so cannot be terminated: drop the work in hand. */
    record Stop() implements Message {}

    /** To a demo's worker: draw this {@link trellis.demo.session.Request}, in place of any earlier one. */
    record Render(String request) implements Message {}

    /** From a demo's worker: a {@link trellis.demo.session.Frame} of progress, or the picture. */
    record Rendered(String frame) implements Message {}

    /** To the data page's worker: what the user did. See {@link trellis.datapage.DataSession#act}. */
    record Act(String command, String value, String text) implements Message {}

    /** To the data page's worker: the contents of a user's file, for the command that follows to name by its id. */
    record HandFile(String id, JSObject contents) implements Message {}

    /** From the data page's worker: the page's markup, and the value of {@code data-trellis-state}. */
    record Paint(String markup, String state) implements Message {}

    /** From the data page's worker: the share of a large file that has been read, from 0 to 1. */
    record ReadProgress(String share) implements Message {}

    /** From the data page's worker: what another would need to carry on its work, and the ids of its files. */
    record Snapshot(String session, String fileIds) implements Message {}

    /** From the data page's worker: the next piece of a download. */
    record DownloadPiece(String text) implements Message {}

    /** From the data page's worker: the pieces so far make this file. */
    record DownloadEnd(String stem, String extension) implements Message {}
}
