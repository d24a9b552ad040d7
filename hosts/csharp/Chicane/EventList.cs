#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Chicane
{
    /// <summary>The events of a handle's latest call. They hold until its next.</summary>
    internal sealed unsafe class EventList
    {
        // Ahead-of-time builds can call back only a static method.
        private static readonly OnEvent Receiver = Receive;
        internal static readonly IntPtr Callback = Marshal.GetFunctionPointerForDelegate(Receiver);

        [ThreadStatic]
        private static EventList? listening;

        private RaceEvent[] events = new RaceEvent[Racing.MaxRacers];
        private int count;

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void OnEvent(RaceEvent* happened, IntPtr context);

        internal ReadOnlySpan<RaceEvent> Heard => events.AsSpan(0, count);

        internal void Listen() => (listening, count) = (this, 0);

        [MonoPInvokeCallback(typeof(OnEvent))]
        private static void Receive(RaceEvent* happened, IntPtr context)
        {
            EventList list = listening!;
            if (list.count == list.events.Length) Array.Resize(ref list.events, 2 * list.count);
            list.events[list.count++] = *happened;
        }
    }

    /// <summary>IL2CPP looks for an attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => Type = type;

        public Type Type { get; }
    }
}
