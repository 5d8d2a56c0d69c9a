#pragma once

#include "tests/app/audio/samples.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <functional>

namespace mw::test {

enum class ServerKind : std::uint8_t { PulseAudio, PipeWire };

inline constexpr int audibleLevel = fullScale / 100;

/// Whether a recording holds `sound` at full volume and nothing else. A gap changes neither measure.
inline bool soundsLike(const Samples& heard, Sound sound) {
    Mixer mixer;
    mixer.play(sound);
    const Samples expected = outputOf(mixer, 2500);
    const auto energyOf = [](const Samples& samples) {
        return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
    };
    const double peak = 1.0 * peakOf(heard) / peakOf(expected);
    const double energy = energyOf(heard) / energyOf(expected);
    const bool isAlike = std::abs(peak - 1) < 0.05 && std::abs(energy - 1) < 0.1;
    if (!isAlike)
        qWarning() << "Heard" << peak << "of the peak and" << energy << "of the energy.";
    return isAlike;
}

/// A sound server in a folder of its own, with no sound card and a recorder on its one output. The processes that are
/// started after it is made play through it. Every wait is for something to happen, and gives up in the end.
class SoundServer {
public:
    explicit SoundServer(ServerKind kind) : m_kind(kind) {
        const QByteArray folder = m_folder.path().toLocal8Bit();
        qputenv("PULSE_SERVER", "unix:" + folder + "/pulse/native");
        qputenv("PIPEWIRE_RUNTIME_DIR", folder);
        qunsetenv("PIPEWIRE_REMOTE");
        for (const char* name : {"PATH", "PULSE_SERVER"})
            m_environment.insert(name, qEnvironmentVariable(name));
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
            m_environment.insert(name, m_folder.path());
        for (const char* name : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"})
            m_environment.insert(name, "unix:path=" + m_folder.filePath("no-bus"));
    }

    ~SoundServer() { kill(); }

    [[nodiscard]] bool start() {
        return (m_kind == ServerKind::PulseAudio ? startPulseAudio() : startPipeWire()) &&
               waitFor([this] { return outputOfTool("pactl", {"info"}).contains("Default Sink: test"); }) &&
               launch(
                   m_recorder, "parec",
                   {"--device=test.monitor", "--rate=44100", "--channels=1", "--format=s16le", "--latency-msec=20"}) &&
               waitFor([this] { return m_recorder.bytesAvailable() > 0; });
    }

    void kill() {
        for (QProcess* process : {&m_server, &m_pipeWire, &m_wirePlumber, &m_recorder}) {
            process->kill();
            process->waitForFinished();
        }
    }

    void freeze() { ::kill(static_cast<pid_t>(m_server.processId()), SIGSTOP); }
    void thaw() { ::kill(static_cast<pid_t>(m_server.processId()), SIGCONT); }

    /// Ends the stream that is playing, and leaves its connection open.
    [[nodiscard]] bool endStream() {
        const QRegularExpression pattern(m_kind == ServerKind::PulseAudio ? R"(#(\d+))" : R"(object\.id = .(\d+))");
        const QString id = pattern.match(streams()).captured(1);
        if (id.isEmpty())
            return false;
        if (m_kind == ServerKind::PulseAudio)
            m_server.write("kill-sink-input " + id.toLatin1() + '\n');
        else
            outputOfTool("pw-cli", {"destroy", id});
        return fallsSilent();
    }

    /// Calls `play` over and over, until something new is heard.
    [[nodiscard]] bool hearsSound(const std::function<void()>& play) {
        takeRecording();
        return waitFor([&] {
            play();
            return peakOf(takeRecording()) > audibleLevel;
        });
    }

    /// Waits until nobody holds the device and the recording has caught up.
    [[nodiscard]] bool fallsSilent() {
        const bool isSilent = waitFor([this] { return streams().isEmpty() && endsInSilence(); });
        takeRecording();
        return isSilent;
    }

    /// All that is played until the device is let go. Empty if nothing is, or it never ends.
    Samples recordUntilLetGo() {
        const bool hasEnded =
            waitFor([this] { return peakOf(recording()) > audibleLevel && endsInSilence() && streams().isEmpty(); });
        return hasEnded ? takeRecording() : Samples();
    }

    static bool waitFor(const std::function<bool()>& condition) { return QTest::qWaitFor(condition, patience); }

private:
    static constexpr int patience = 20000;

    bool startPulseAudio() {
        return launch(m_server, "pulseaudio",
                      {"-n", "-C", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm=yes",
                       "-L", "module-null-sink sink_name=test rate=44100 channels=1 format=s16le norewinds=1", "-L",
                       "module-native-protocol-unix auth-anonymous=1"});
    }

    bool startPipeWire() {
        // These keep WirePlumber 0.4, and then 0.5, away from the machine's real devices.
        writeFile("wireplumber/main.lua.d/90-enable-all.lua", "load_module('metadata') device_defaults.enable()");
        writeFile("wireplumber/bluetooth.lua.d/90-enable-all.lua", "");
        writeFile("wireplumber/wireplumber.conf.d/test.conf",
                  "wireplumber.profiles = { main = { hardware.audio = disabled, hardware.bluetooth = disabled, "
                  "hardware.video-capture = disabled } }");
        writeFile("pipewire/pipewire.conf.d/test.conf",
                  "context.properties = { default.clock.rate = 44100 }\n"
                  "context.objects = [ { factory = adapter, args = { factory.name = support.null-audio-sink, "
                  "node.name = test, media.class = Audio/Sink, audio.position = [ MONO ] } } ]");
        return launch(m_pipeWire, "pipewire") &&
               waitFor([this] { return outputOfTool("pw-cli", {"info", "0"}).contains("Core"); }) &&
               launch(m_wirePlumber, "wireplumber") && launch(m_server, "pipewire-pulse");
    }

    void writeFile(const QString& name, const QByteArray& text) const {
        QFile file(m_folder.filePath(name));
        QVERIFY(QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly));
        file.write(text);
    }

    bool launch(QProcess& process, const QString& program, const QStringList& arguments = {}) const {
        process.setProcessEnvironment(m_environment);
        process.start(program, arguments);
        const bool hasStarted = process.waitForStarted();
        if (!hasStarted)
            qWarning() << "This test needs" << program;
        return hasStarted;
    }

    QString outputOfTool(const QString& program, const QStringList& arguments) const {
        QProcess tool;
        if (!launch(tool, program, arguments) || !tool.waitForFinished(patience))
            return "no answer";
        return tool.readAllStandardOutput();
    }

    QString streams() const { return outputOfTool("pactl", {"list", "sink-inputs"}); }

    Samples recording() {
        const QByteArray bytes = m_recorder.peek(m_recorder.bytesAvailable() / 2 * 2);
        Samples samples(bytes.size() / 2);
        std::copy(bytes.begin(), bytes.end(), reinterpret_cast<char*>(samples.data()));
        return samples;
    }

    Samples takeRecording() {
        Samples samples = recording();
        m_recorder.skip(std::ssize(samples) * 2);
        return samples;
    }

    bool endsInSilence() {
        constexpr int length = sampleRate * 4 / 10;
        const Samples samples = recording();
        return std::ssize(samples) >= length && peakOf({samples.end() - length, samples.end()}) == 0;
    }

    ServerKind m_kind;
    QTemporaryDir m_folder;
    QProcessEnvironment m_environment;
    /// What answers at PULSE_SERVER.
    QProcess m_server;
    QProcess m_pipeWire;
    QProcess m_wirePlumber;
    QProcess m_recorder;
};

} // namespace mw::test
