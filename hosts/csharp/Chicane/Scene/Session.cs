#nullable enable
using System;
using System.Collections.Generic;
using System.Numerics;

namespace Chicane.Scene
{
    /// <summary>A field with its lines and its vehicles: a whole race in one call a tick.</summary>
    public sealed class Session : IDisposable
    {
        private readonly Track track;
        private readonly float timeStep;
        private readonly List<Entrant> entrants = new List<Entrant>();
        private readonly Condition[] conditions = new Condition[Racing.MaxRacers];
        private readonly Command[] commands = new Command[Racing.MaxRacers];
        private readonly Dictionary<Handling, IntArray2> lineSets = new Dictionary<Handling, IntArray2>();
        private Line[] lines = Array.Empty<Line>();

        // A handler may call the field, which then has other events.
        private readonly List<RaceEvent> events = new List<RaceEvent>(Racing.MaxRacers);

        /// <summary>A race on a track, which stays the caller's. It steps every <paramref name="timeStep"/> seconds.</summary>
        public Session(Track track, Rules rules, float timeStep)
        {
            rules.TickRate = (int)MathF.Round(1 / timeStep);
            if (MathF.Abs(rules.TickRate * timeStep - 1) > 1e-3f)
            {
                throw new ArgumentException($"a step of {timeStep} s gives no whole number of ticks a second", nameof(timeStep));
            }
            (this.track, this.timeStep, Field) = (track, timeStep, new Field(track, rules));
        }

        /// <summary>Is raised for each event, at the end of the step.</summary>
        public event Action<RaceEvent>? Happened;

        /// <summary>For orders, and by its <c>Race</c> for places and times.</summary>
        public Field Field { get; }

        /// <summary>The game's own hazards and prizes, for the next steps.</summary>
        public Props Props { get; } = Props.None();

        /// <summary>Adds a racer, and gives its number. Those with the same handling share their lines.</summary>
        public int Enter(IVehicle vehicle, Handling handling, Style style, ulong seed, bool isPlayer)
        {
            using var driver = new Driver(handling, style, seed);
            Contender contender = Contender.Default;
            (contender.Lines, contender.Player) = (LinesFor(handling), isPlayer);
            int racer = Field.Enter(track, driver, contender);
            entrants.Add(new Entrant(vehicle, handling));
            if (isPlayer) Field.SetCatchUp(racer);
            return racer;
        }

        /// <summary>Judges where the last physics step left the vehicles, and tells each what to do in the next.</summary>
        public void Step()
        {
            events.Clear();
            for (int racer = 0; racer < entrants.Count; racer++)
            {
                IVehicle vehicle = entrants[racer].Vehicle;
                conditions[racer] = vehicle.IsGone ? new Condition { Absent = true } : vehicle.Condition;
                if (vehicle.IsGone && Field.Race.Standing(racer).Status <= Status.Racing) Keep(Field.Retire(track, racer));
            }
            Keep(Field.Step(track, lines, conditions.AsSpan(0, entrants.Count), Props));
            Field.Commands(commands);
            for (int racer = 0; racer < entrants.Count; racer++)
            {
                if (!conditions[racer].Absent) Obey(racer, commands[racer], conditions[racer].Motion);
            }
            Announce();
        }

        /// <summary>Ends the race now, with an estimated result for whoever is still racing.</summary>
        public void EndEarly()
        {
            foreach (RaceEvent happened in Field.EndEarly(track).ToArray()) Happened?.Invoke(happened);
        }

        /// <inheritdoc/>
        public void Dispose()
        {
            Field.Dispose();
            foreach (Line line in lines) line.Dispose();
        }

        private IntArray2 LinesFor(Handling handling)
        {
            if (lineSets.TryGetValue(handling, out IntArray2 known)) return known;
            var all = new List<Line>(lines);
            all.AddRange(Line.ForTrack(track, handling));
            (lineSets[handling], lines) = (new IntArray2(lines.Length, all.Count), all.ToArray());
            return lineSets[handling];
        }

        private void Keep(ReadOnlySpan<RaceEvent> heard)
        {
            for (int index = 0; index < heard.Length; index++) events.Add(Native.At(heard, index));
        }

        private void Announce()
        {
            foreach (RaceEvent happened in events) Happened?.Invoke(happened);
        }

        private void Obey(int racer, Command command, Motion motion)
        {
            Entrant entrant = entrants[racer];
            Controls controls = command.Kind == CommandKind.Hold ? Field.HoldingControls(racer) : command.Controls;
            if (command.Kind == CommandKind.Player)
            {
                Vector2 keys = entrant.Vehicle.Keys;
                controls = entrant.Keyboard.Controls(keys.Y, Axes.Mirrored(keys.X), motion, entrant.Handling, timeStep);
            }
            entrant.Vehicle.Apply(controls);
            if (command.Kind != CommandKind.Place) return;

            Pose pose = command.Pose;
            entrant.Vehicle.Place(Axes.Raised(pose.At, pose.Z), Axes.Raised(pose.Facing, pose.FacingZ), Axes.Raised(pose.Up));
        }

        private sealed class Entrant
        {
            internal readonly IVehicle Vehicle;
            internal readonly Handling Handling;
            internal Keyboard Keyboard = Keyboard.Default;

            internal Entrant(IVehicle vehicle, Handling handling) => (Vehicle, Handling) = (vehicle, handling);
        }
    }
}
