#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Chicane
{
    /// <summary>A value that the library holds. Dispose of it when you are done, or leave that to the collector.</summary>
    public abstract class Handle : SafeHandle
    {
        private EventList? events;

        // A field's referee is part of the field, and keeps that from being freed under a call.
        private Handle? owner;
        private Action? disposeOfParts;

        private protected Handle(IntPtr pointer) : base(IntPtr.Zero, true) => SetHandle(pointer);

        /// <inheritdoc/>
        public override bool IsInvalid => handle == IntPtr.Zero;

        private protected EventList Events => events ??= new EventList();

        /// <inheritdoc/>
        protected override bool ReleaseHandle()
        {
            if (owner == null) Free();
            else owner.DangerousRelease();
            return true;
        }

        /// <inheritdoc/>
        protected override void Dispose(bool disposing)
        {
            if (disposing) disposeOfParts?.Invoke();
            base.Dispose(disposing);
        }

        private protected abstract void Free();

        private protected T Lend<T>(T part) where T : Handle
        {
            bool isHeld = false;
            part.owner = this;
            DangerousAddRef(ref isHeld);
            disposeOfParts += part.Dispose;
            return part;
        }
    }
}
