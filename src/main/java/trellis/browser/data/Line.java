package trellis.browser.data;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.browser.Workers;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Event;
import trellis.browser.dom.LazyScripts;
import trellis.browser.dom.Script;

/** The page's line to the {@link Fitter}, which is in a worker unless workers are blocked. */
final class Line {
    private static final String PART = "fitter";

    private record Command(String name, String value, String text, int number) {}

    private final Consumer<Message> listener;
    private final Consumer<String> failure;
    private final Workers workers = new Workers(Script.setting("fitterWasm"));
    private final List<Command> unanswered = new ArrayList<>();
    private @Nullable JSObject port;
    private boolean lost;

    /** The number of the last command. */
    int sent;

    Line(Consumer<Message> listener, Consumer<String> failure) {
        this.listener = listener;
        this.failure = failure;
        launch();
    }

    void send(String name, String value, String text) {
        Command command = new Command(name, value, text, ++sent);
        unanswered.add(command);
        if (lost) {
            lose();
        } else if (port != null) {
            post(port, command);
        }
    }

    /** Whether a worker has yet to answer the command of this number. */
    boolean awaits(int number) {
        return port != null
                && workers.running() != null
                && !unanswered.isEmpty()
                && unanswered.get(0).number() <= number;
    }

    /** Replaces the worker. The new one hears what {@code restore} sends, and then what the old one never answered. */
    void restart(Runnable restore) {
        List<Command> unheard = new ArrayList<>(unanswered);
        unanswered.clear();
        workers.stop();
        port = null;
        restore.run();
        unheard.forEach(command -> send(command.name(), command.value(), command.text()));
        launch();
    }

    void withPart(Runnable use) {
        LazyScripts.load(
                PART,
                loaded -> use.run(),
                failed -> failure.accept(
                        "Part of this page could not be loaded. Check the connection, and load it again."));
    }

    private void launch() {
        if (workers.areBlocked()) {
            withPart(() -> {
                JSObject end = onPage();
                Dom.on(end, "message", event -> hear(end, event));
            });
        } else if (Script.isSameOrigin()) {
            workers.start(() -> Script.root() + Script.setting(PART), this::hearWorker, this::lose);
        } else {
            // A worker cannot load a file from disk, but it can load a copy.
            withPart(() -> workers.start(Line::copy, this::hearWorker, this::lose));
        }
    }

    private void lose() {
        if (port == null) {
            launch();
        } else {
            lost = true;
            failure.accept(
                    "The work stopped, perhaps for want of memory. Load the page again, and try a smaller model.");
        }
    }

    private void hearWorker(Event event) {
        JSObject worker = workers.running();
        if (worker != null) {
            hear(worker, event);
        }
    }

    private void hear(JSObject end, Event event) {
        Message message = Message.Ports.carriedBy(event);
        if (port == null) {
            port = end;
            unanswered.forEach(command -> post(end, command));
        }
        unanswered.removeIf(command -> command.number() <= message.getNumber());
        listener.accept(message);
    }

    private static void post(JSObject end, Command command) {
        Message.Ports.post(end, command.name(), command.value(), command.text(), command.number());
    }

    @JSBody(
            script =
                    "return URL.createObjectURL(new Blob(['(' + trellisParts.fitter + ')()'], {type: 'text/javascript'}));")
    private static native String copy();

    @JSBody(script = """
            var channel = new MessageChannel();
            trellisParts.fitter(channel.port2);
            channel.port1.start();
            channel.port2.start();
            return channel.port1;
            """)
    private static native JSObject onPage();
}
