package trellis.browser.worker;

import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.browser.dom.Event;

/**
 * One end of a conversation: a worker, a worker's own scope, or a message port. A message travels as the array
 * {@code [heard, type, fields…]}, where {@code heard} counts the messages that its sender has received.
 */
public final class Port {
    private final JSObject end;
    private int sent;
    private int heard;
    private int acknowledged;

    public Port(JSObject end) {
        this.end = end;
    }

    public void listen(Consumer<Message> listener) {
        onMessage(end, event -> {
            heard++;
            acknowledged = count(event);
            listener.accept(decode(event));
        });
    }

    public void post(Message message) {
        sent++;
        if (message instanceof Message.Render render) {
            post("render", render.request(), "", "");
        } else if (message instanceof Message.Rendered rendered) {
            post("rendered", rendered.frame(), "", "");
        } else if (message instanceof Message.Act act) {
            post("act", act.command(), act.value(), act.text());
        } else if (message instanceof Message.HandFile handed) {
            postFile(end, heard, handed.id(), handed.contents());
        } else if (message instanceof Message.Paint paint) {
            post("paint", paint.markup(), paint.state(), "");
        } else if (message instanceof Message.ReadProgress progress) {
            post("progress", progress.share(), "", "");
        } else if (message instanceof Message.Snapshot snapshot) {
            post("snapshot", snapshot.session(), snapshot.fileIds(), "");
        } else if (message instanceof Message.DownloadPiece piece) {
            post("piece", piece.text(), "", "");
        } else if (message instanceof Message.DownloadEnd download) {
            post("download", download.stem(), download.extension(), "");
        } else {
            post(message instanceof Message.Ready ? "ready" : "stop", "", "", "");
        }
    }

    /** How many of the messages posted here the other end had not yet received when it last spoke. */
    int unacknowledged() {
        return sent - acknowledged;
    }

    private void post(String type, String first, String second, String third) {
        postArray(end, heard, type, first, second, third);
    }

    private static Message decode(Event event) {
        String first = field(event, 2);
        String second = field(event, 3);
        return switch (field(event, 1)) {
            case "render" -> new Message.Render(first);
            case "rendered" -> new Message.Rendered(first);
            case "act" -> new Message.Act(first, second, field(event, 4));
            case "file" -> new Message.HandFile(first, contents(event));
            case "paint" -> new Message.Paint(first, second);
            case "progress" -> new Message.ReadProgress(first);
            case "snapshot" -> new Message.Snapshot(first, second);
            case "piece" -> new Message.DownloadPiece(first);
            case "download" -> new Message.DownloadEnd(first, second);
            case "ready" -> new Message.Ready();
            default -> new Message.Stop();
        };
    }

    /** Setting this property, unlike adding a listener, also starts a message port. */
    @JSBody(
            params = {"end", "listener"},
            script = "end.onmessage = listener;")
    private static native void onMessage(JSObject end, Event.Listener listener);

    @JSBody(
            params = {"end", "heard", "type", "first", "second", "third"},
            script = "end.postMessage([heard, type, first, second, third]);")
    private static native void postArray(
            JSObject end, int heard, String type, String first, String second, String third);

    @JSBody(
            params = {"end", "heard", "id", "contents"},
            script = "end.postMessage([heard, 'file', id, '', contents]);")
    private static native void postFile(JSObject end, int heard, String id, JSObject contents);

    @JSBody(params = "event", script = "return event.data[4];")
    private static native JSObject contents(Event event);

    @JSBody(params = "event", script = "return event.data[0];")
    private static native int count(Event event);

    @JSBody(
            params = {"event", "index"},
            script = "return event.data[index];")
    private static native String field(Event event, int index);
}
