#nullable enable
using System;
using System.Buffers;
using System.Collections.Generic;

namespace Chicane
{
    /// <summary>Keeps in place all that one call points to. Each thread has its own, and uses it again.</summary>
    internal sealed unsafe class Pins
    {
        [ThreadStatic]
        private static Pins? current;

        private readonly List<MemoryHandle> pinned = new List<MemoryHandle>();
        private readonly List<Handle> held = new List<Handle>();
        private IntPtr[] pointers = new IntPtr[Racing.MaxLines];

        internal static Pins Current => current ??= new Pins();

        internal static Scope Open(out Pins pins) => new Scope(pins = Current);

        internal T* Hold<T>(ReadOnlyMemory<T> list) where T : unmanaged
        {
            if (list.IsEmpty) return null;
            MemoryHandle pin = list.Pin();
            pinned.Add(pin);
            return (T*)pin.Pointer;
        }

        /// <summary>No call takes two values of one type in this way, or two lists of lines.</summary>
        internal T* Copy<T>(T? value) where T : unmanaged
        {
            if (value == null) return null;
            T[] slot = Slot<T>.Value ??= new T[1];
            slot[0] = value.Value;
            return Hold<T>(slot);
        }

        internal IntPtr* Hold(ReadOnlySpan<Line> lines)
        {
            if (pointers.Length < lines.Length) pointers = new IntPtr[lines.Length];
            for (int index = 0; index < lines.Length; index++)
            {
                Line line = Native.Given(Native.At(lines, index), nameof(lines));
                bool isHeld = false;
                line.DangerousAddRef(ref isHeld);
                held.Add(line);
                pointers[index] = line.DangerousGetHandle();
            }
            return Hold<IntPtr>(pointers);
        }

        internal readonly ref struct Scope
        {
            private readonly Pins pins;

            internal Scope(Pins pins) => this.pins = pins;

            public void Dispose()
            {
                foreach (MemoryHandle pin in pins.pinned) pin.Dispose();
                foreach (Handle handle in pins.held) handle.DangerousRelease();
                pins.pinned.Clear();
                pins.held.Clear();
            }
        }

        private static class Slot<T>
        {
            [ThreadStatic]
            internal static T[]? Value;
        }
    }
}
