package trellis.browser.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Script;

/**
 * A page's side of the conversation. The first message starts a worker, in the best way that has not failed: the
 * WebAssembly build, then the JavaScript build, and where workers are blocked, the page's own thread.
 */
public final class WorkerClient {
    private enum Mode {
        WASM,
        SCRIPT,
        PAGE
    }

    private interface Channel extends JSObject {
        @JSProperty
        JSObject getPort1();

        @JSProperty
        JSObject getPort2();
    }

    private final WorkerProgram program;
    private final Consumer<Message> listener;
    private final Runnable crashed;

    /** Oldest first. They wait here until the worker is ready, and stay until it has spoken since hearing them. */
    private final List<Message> unanswered = new ArrayList<>();

    private Mode mode;
    private boolean started;
    private boolean ready;
    private @Nullable JSObject worker;
    private @Nullable Port port;

    /** {@code crashed} is called if a worker dies after it has started. The next message starts another. */
    public WorkerClient(WorkerProgram program, Consumer<Message> listener, Runnable crashed) {
        this.program = program;
        this.listener = listener;
        this.crashed = crashed;
        mode = program.wasm().isEmpty() || !Script.isSameOrigin() ? Mode.SCRIPT : Mode.WASM;
    }

    public void send(Message message) {
        unanswered.add(message);
        if (!started) {
            start();
        } else if (ready && port != null) {
            port.post(message);
        }
    }

    /** Whether the worker's last message was sent after it had heard all of the page's. */
    public boolean isUpToDate() {
        return unanswered.isEmpty();
    }

    /** Whether a worker that could be terminated is too busy to answer this message. */
    public boolean isStuckBefore(Message message) {
        return ready && worker != null && unanswered.contains(message);
    }

    /** Ends the worker, and with it any work in hand. Returns the messages that it never answered. */
    public List<Message> stop() {
        List<Message> dropped = new ArrayList<>(unanswered);
        if (mode == Mode.PAGE && port != null) {
            port.post(new Message.Stop());
        }
        unanswered.clear();
        disconnect();
        return dropped;
    }

    private void start() {
        started = true;
        switch (mode) {
            case WASM -> spawn(Script.root() + program.wasm());
            case SCRIPT -> program.withScript(this::spawn);
            case PAGE -> {
                Channel channel = channel();
                connect(channel.getPort1());
                program.runOnPage(channel.getPort2());
            }
        }
    }

    private void spawn(String address) {
        if (!started || worker != null) {
            // It was stopped, and perhaps started again, while its script was loading.
            return;
        }
        JSObject spawned = newWorker(address);
        if (spawned == null) {
            fallBack();
            return;
        }
        worker = spawned;
        connect(spawned);
        Dom.on(spawned, "error", event -> {
            event.preventDefault();
            fallBack();
        });
    }

    private void connect(JSObject end) {
        Port connected = new Port(end);
        port = connected;
        connected.listen(message -> {
            if (port == connected) {
                receive(connected, message);
            }
        });
    }

    private void receive(Port from, Message message) {
        if (message instanceof Message.Ready) {
            ready = true;
            unanswered.forEach(from::post);
            return;
        }
        while (unanswered.size() > from.unacknowledged()) {
            unanswered.remove(0);
        }
        listener.accept(message);
    }

    private void fallBack() {
        boolean wasReady = ready;
        disconnect();
        mode = mode == Mode.WASM ? Mode.SCRIPT : Mode.PAGE;
        if (wasReady) {
            unanswered.clear();
            crashed.run();
        } else {
            start();
        }
    }

    private void disconnect() {
        if (worker != null) {
            terminate(worker);
        }
        worker = null;
        port = null;
        started = false;
        ready = false;
    }

    @JSBody(params = "address", script = "try { return new Worker(address); } catch (blocked) { return null; }")
    private static native @Nullable JSObject newWorker(String address);

    @JSBody(params = "worker", script = "worker.terminate();")
    private static native void terminate(JSObject worker);

    @JSBody(script = "return new MessageChannel();")
    private static native Channel channel();
}
